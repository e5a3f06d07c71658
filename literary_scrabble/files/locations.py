"""Where the bundled data and the user's own data live."""

import os
from pathlib import Path


def bundled(*parts: str) -> Path:
    """A path under `classics` or `sowpods`, in a checkout or in an installed wheel."""
    beside_package = Path(__file__).parents[2]
    installed = beside_package / "literary_scrabble_data"
    return (installed if installed.is_dir() else beside_package).joinpath(*parts)


def data_folder() -> Path:
    """The folder of the user's books and games. It may not exist yet."""
    if home := os.environ.get("LITERARY_SCRABBLE_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("literary-scrabble", appauthor=False)
