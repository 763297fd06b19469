"""A simulated table that plays on whether or not the host heard. Start at `__main__.py`.

phrasing.py, wordings/         how the guests word each act
script.py                      the rates of mess, and a game as lines and true turns
dealer.py, blind.py, bus.py    the guests' own game, played out before the host hears any of it
playing.py                     a script said to a host
answers.py, catching_up.py     what guests say back to the host
ledger.py                      which true turn each of the host's sips belongs to
checkout.py, driver.py         the host, of this checkout or another
sound.py                       the script in synthetic voices and party noise
"""
