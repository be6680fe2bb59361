"""Against Debian's ngIRCd, a real IRC server that knows nothing of Twitch or of us."""

import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tests.audience.shops import SHOP
from tests.audience.twitch.scripted import Peer
from tools.find_program import find_program
from tumbledown.audience.commands import Buy, ChatCommandParser, Join

CONFIGURATION = """
[Global]
Name = irc.test
Info = Test
Listen = 127.0.0.1
Ports = {plain}
MotdPhrase = Test
[Limits]
MaxNickLength = 25
MaxPenaltyTime = 0
[Options]
DNS = no
Ident = no
PAM = no
IncludeDir = {folder}/none
[SSL]
CertFile = {folder}/certificate.pem
KeyFile = {folder}/key.pem
DHFile = {folder}/dh.pem
Ports = {tls}
"""


class Ngircd:
    def __init__(self, folder, certificate):
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as two:
            self.plain, self.tls = one.getsockname()[1], two.getsockname()[1]
        for file in certificate:
            shutil.copyfile(file, folder / file.name)
        # A standard group, since making one would take seconds.
        group = "openssl genpkey -genparam -algorithm DH -pkeyopt group:ffdhe2048 -out"
        subprocess.run([*group.split(), folder / "dh.pem"], check=True, capture_output=True)
        (folder / "none").mkdir()
        self._settings = folder / "ngircd.conf"
        self._settings.write_text(CONFIGURATION.format(folder=folder, plain=self.plain, tls=self.tls))

    def start(self):
        program = find_program("ngircd")
        assert program, "These tests need Debian's ngircd, which tools/check.py installs."
        command = [program, "--nodaemon", "--passive", "--config", self._settings]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL)

    def viewer(self, nick):
        deadline = time.monotonic() + 20
        while True:
            try:
                peer = Peer(socket.create_connection(("127.0.0.1", self.plain)))
                break
            except ConnectionRefusedError:
                assert time.monotonic() < deadline, "ngircd didn't start"
                time.sleep(0.05)
        peer.send(f"NICK {nick}", f"USER {nick} 0 * :{nick}")
        peer.expect(" 001 ")
        peer.send("JOIN #castle")
        peer.expect(" 366 ")
        return peer

    def stop(self):
        self._process.terminate()
        self._process.wait()


@pytest.fixture
def ngircd(trusted):
    with tempfile.TemporaryDirectory() as name:
        # Started by root, ngIRCd becomes nobody, who must be able to read its files.
        Path(name).chmod(0o755)
        server = Ngircd(Path(name), trusted)
        server.start()
        yield server
        server.stop()


@pytest.mark.parametrize("tls", [True, False], ids=["tls", "plain"])
def test_commands_arrive_from_a_real_server_and_again_after_it_restarts(ngircd, listen, tls):
    address = f"ircs://127.0.0.1:{ngircd.tls}" if tls else f"irc://127.0.0.1:{ngircd.plain}"
    reader = listen(address, longest_retry=0.2)
    ann = ngircd.viewer("Ann")
    reader.status("connected")
    ann.send("PRIVMSG #castle :!Knights", "PRIVMSG #castle :\x01ACTION !buy canon \U000e0000\x01")
    heard = [reader.chat(), reader.chat()]
    assert [ChatCommandParser(SHOP).parse(chat.text) for chat in heard] == [Join(0), Buy("cannon")]
    assert {(chat.user, chat.name) for chat in heard} == {("nick-ann", "Ann")}

    ngircd.stop()
    ann.close()
    reader.status("retrying")
    ngircd.start()
    bo = ngircd.viewer("Bo")
    reader.status("connected")
    bo.send("PRIVMSG #castle :!vampires")
    assert reader.chat().name == "Bo"
    bo.close()
