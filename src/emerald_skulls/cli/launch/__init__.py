"""The `launch` command, which the double-click launchers run."""
