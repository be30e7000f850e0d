"""What the commands and generated pages say, a module for each subject."""
