"""Card nights in Discord: the command, the buttons, the live card and the threads."""
