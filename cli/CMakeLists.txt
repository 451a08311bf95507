# filled in with the commands
