"""What people and programs do that spans several subjects. Each module is named for its use case."""
