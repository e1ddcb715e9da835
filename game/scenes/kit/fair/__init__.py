"""How each prize of the fairground is put together, and how it moves."""
