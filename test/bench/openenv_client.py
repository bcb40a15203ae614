"""Plays both kinds of task with OpenEnv's own client, and runs its validator. Build first, and `pip install openenv-core`."""

import json
import subprocess
import sys
from pathlib import Path

from openenv.core import GenericEnvClient

ROOT = Path(__file__).resolve().parents[2]
FIELDS = {"member": "Full name", "email": "Email address", "packets": "Number of packets"}
PHOTOS = {"tomatoes": "Striped tomatoes", "beans": "Purple beans", "marigolds": "Orange marigolds"}


def play_page(env):
    html = env.reset(task_id="easy").observation["html_source"]
    for field, label in FIELDS.items():
        html = html.replace(f">{label}<", f' for="{field}">{label}<')
    half = env.step({"fixed_html": html})
    for words in PHOTOS.values():
        source = f'src="photos/{words.lower().replace(" ", "-")}'
        html = html.replace(source, f'alt="{words}" {source}')
    whole = env.step({"fixed_html": html})
    print("easy:", half.reward, whole.reward, whole.done, env.state())
    assert (half.reward, whole.reward, whole.done) == (0.5, 1, True)


def play_patches(env):
    env.reset(task_id="alt-text")
    for word, words in PHOTOS.items():
        selector = f"img[src*={word}]"
        result = env.step({"action_type": "add_attribute", "css_selector": selector, "attribute": "alt", "new_value": words})
        print("alt-text:", result.reward, result.done)
    assert (result.reward, result.done) == (1, True)


def validate(url):
    command = [str(Path(sys.executable).with_name("openenv")), "validate", "--url", url]
    report = json.loads(subprocess.run(command, check=True, capture_output=True, text=True).stdout)
    print("openenv validate:", report["passed"], report["summary"])
    assert report["passed"]


server = subprocess.Popen(["node", ROOT / "dist/cli.js", "serve", "--port", "0"], stdout=subprocess.PIPE, text=True)
try:
    address = server.stdout.readline().split()[-1]
    with GenericEnvClient(base_url=address).sync() as client:
        play_page(client)
        play_patches(client)
    validate(address)
finally:
    server.terminate()
    server.wait()
