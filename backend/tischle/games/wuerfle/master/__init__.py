"""Perfect play: the solver, its tables, and the bot and the advice that read them."""
