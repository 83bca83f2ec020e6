"""The page installs, says when there is no network, and never runs the code of an earlier release."""

import os
import shutil
import struct
from pathlib import Path

import pytest

import cardhall
from tests.support.serving import Server, eventually
from tests.web.relay import NETWORK_ERRORS
from tests.web.visitor import UPRIGHT

pytestmark = pytest.mark.once
CONTROLLED = "() => navigator.serviceWorker.controller?.state === 'activated'"
WORKERS_ANSWER = """() => {
  navigator.serviceWorker.onmessage = ({ data }) => (window.answer = data);
  if (!(window.asked > Date.now() - 500)) {
    window.asked = Date.now();
    navigator.serviceWorker.controller.postMessage("");
  }
  return window.answer;
}"""
SCOPES = "async () => (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => new URL(scope).pathname)"


def test_the_manifest_and_its_icons_are_what_a_phone_needs(me, server):
    me.open()
    found = me.context.new_cdp_session(me.page).send("Page.getAppManifest")
    manifest = server.http.get(found["url"]).json()
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    apple = {"src": me("link[rel=apple-touch-icon]").get_attribute("href"), "sizes": "180x180"}
    for icon in *manifest["icons"], apple:
        picture = server.http.get(icon["src"])
        size = "{}x{}".format(*struct.unpack(">II", picture.content[16:24]))
        assert (picture.headers["content-type"], size) == ("image/png", icon["sizes"])


def test_with_no_network_it_says_so_and_comes_back_as_the_new_release(visit, env, tmp_path, expect, inspect):
    package = shutil.copytree(Path(cardhall.__file__).parent, tmp_path / "cardhall")
    earlier_worker = package / "web/notification-worker.js"
    earlier_worker.touch()
    with Server(tmp_path, env=env | {"PYTHONPATH": os.pathsep.join([str(tmp_path), env["PYTHONPATH"]])}) as server:
        me = visit(server, size=UPRIGHT, language="tr")
        me.excused = NETWORK_ERRORS
        me.open("/review")
        me.until(CONTROLLED)
        me.page.evaluate("navigator.serviceWorker.register('/static/notification-worker.js').then(() => null)")
        assert sorted(me.page.evaluate(SCOPES)) == ["/", "/static/"]
        server.stop()
        me.reload()
        expect(me("h1")).to_have_text("Bağlantı yok")
        inspect(me, "the offline page")

        earlier_worker.unlink()
        with (package / "web/app.js").open("a", encoding="utf-8") as script:
            script.write("document.body.dataset.release = 'new';")
        with (package / "web/service-worker.js").open("a", encoding="utf-8") as script:
            script.write("self.onmessage = ({ source }) => source.postMessage('new');")
        server.start()
        expect(me("body")).to_have_attribute("data-release", "new")
        assert me.page.url.endswith("/review")
        assert me.until(WORKERS_ANSWER) == "new"
        eventually(lambda: me.page.evaluate(SCOPES) == ["/"])
        assert me.page.evaluate("caches.keys()") == []


def test_a_browser_without_service_workers_plays_all_the_same(me):
    me.page.add_init_script("delete Navigator.prototype.serviceWorker")
    me.play_now("sevens")
    assert me.turn()["legal"]
