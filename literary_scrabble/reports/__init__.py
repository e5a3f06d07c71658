"""Books side by side: DataFrames, charts and pages."""
