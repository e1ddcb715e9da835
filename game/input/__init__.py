"""Turns the events of mouse, touch screen, keyboard and gamepads into intents."""
