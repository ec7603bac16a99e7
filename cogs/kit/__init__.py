"""What every cog is built from: screens, visits, wording of commands and the shared room."""
