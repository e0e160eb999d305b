"""Steps of migration 0011. Like it, they use none of the code that goes on changing."""
