"""The one error that users are meant to see."""


class InputError(ValueError):
    """A file, parameter or folder can't be used. The message names the cause."""
