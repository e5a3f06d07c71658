"""Giving a released named tuple new attributes, without changing what it unpacks to."""

from typing import Any, Self


class Extended:
    """Mix this in before a named tuple. Class attributes are the defaults of the new fields."""

    def noting(self, **attributes: object) -> Self:
        """An equal tuple with these attributes as well."""
        return self._replace()._with(attributes)

    def _replace(self, **fields: Any) -> Self:
        copy: Self = super()._replace(**fields)  # type: ignore[misc]
        return copy._with(vars(self))

    def _with(self, attributes: dict[str, object]) -> Self:
        vars(self).update(attributes)
        return self

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"A {type(self).__name__} cannot be changed.")
