"""The `surebrief` command. Modules here import the library inside functions, so that help is instant."""
