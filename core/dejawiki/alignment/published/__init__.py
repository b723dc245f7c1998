"""The systems of four papers, as they describe them. The check uses none of them directly."""
