"""What build.spec adds to an executable and what it leaves out. docs/building.md is the manual."""
