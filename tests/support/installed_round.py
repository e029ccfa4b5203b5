"""Runs an installed `blackjack` script, pressing keys until a round is won. See .ci/wheel."""

import runpy
import sys
import threading
import time

import pygame


def press_keys():
    # Enter bets. The hand is an opening 21, and N then leaves.
    for key in [pygame.K_RETURN] + [pygame.K_n] * 60:
        time.sleep(0.5)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
    pygame.event.post(pygame.Event(pygame.QUIT))


pygame.display.init()
threading.Thread(target=press_keys, daemon=True).start()
sys.argv = [sys.argv[1], "--name", "Ada", "--cards", "A 9 K 7"]
runpy.run_path(sys.argv[0], run_name="__main__")
