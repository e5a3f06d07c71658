"""The game: its state and rules, the advice on a switch, bots, simulation and saved games."""
