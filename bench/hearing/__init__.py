"""How well and how soon the host hears."""
