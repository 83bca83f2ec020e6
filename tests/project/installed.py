"""What a user does first, with nothing but an installed cardhall: `python installed.py compiled|interpreted`."""

import json
import os
import subprocess
import sys
import tempfile
import urllib.request

import cardhall

# The least that a system may offer: no UTF-8, and an error for any file opened in the locale's encoding.
BARE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONWARNDEFAULTENCODING": "1"}
TO_INSTALL = ("/service-worker.js", "/static/manifest.webmanifest", "/static/icons/maskable.png")
PROGRAM = [sys.executable, "-W", "error::EncodingWarning", "-m", "cardhall"]


def run(line, typed=""):
    done = subprocess.run([*PROGRAM, *line.split()], input=typed.encode(), capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode("ascii")


def serves_the_page():
    with subprocess.Popen([*PROGRAM, "serve", "--port", "0", "--db", "t.sqlite"], stdout=subprocess.PIPE) as server:
        try:
            address = server.stdout.readline().decode().split()[3]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for path in ("/", "/static/app.js", "/static/lang/tr.json", "/api/games/hearts/rules", *TO_INSTALL):
                assert direct.open(address + path, timeout=60).read()
        finally:
            server.terminate()


def main():
    assert (sys.argv[1] == "compiled") == cardhall.COMPILED
    assert "site-packages" in cardhall.__file__
    os.environ.update(BARE)
    serves_the_page()
    for name in cardhall.GAMES:
        game, expert = cardhall.new(name, seed=1), cardhall.bot("expert:ms=2")
        for _ in range(4):
            game.play(expert.choose(game.view(game.turn)))
    assert "won" in run("play euchre -o max_rounds=1 --bot expert:ms=2 --seed 1 --save game.toml", "1\n" * 30).lower()
    run("review game.toml --html review.html --language tr")
    assert json.loads(run("arena hearts club easy --games 8 --jobs 2 --json"))["games"] == 8


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        main()
