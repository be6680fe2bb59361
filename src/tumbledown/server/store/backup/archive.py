"""A backup's file: a ZIP archive of a manifest and a SQLite database, whichever database the site has.

So a backup of an older version is brought up to date by the same revisions as a data folder.
"""

import errno
import lzma
import os
import shutil
import zipfile
import zlib
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct

from tumbledown.core.errors import Invalid

FORMAT: Final = "tumbledown-backup"
VERSION: Final = 1
_MANIFEST: Final = "backup.json"
_DATABASE: Final = "tumbledown.sqlite3"
_MANIFEST_BYTES: Final = 64 * 1024
# What zipfile raises, by which byte is wrong.
_DAMAGE: Final = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    KeyError,
    RuntimeError,
    ValueError,
)


class _Manifest(Struct):
    format: str
    version: int
    made_at: str = ""


def write_archive(database: Path, file: Path) -> None:
    """Only its owner may read it. It is on disk when this returns."""
    manifest = _Manifest(FORMAT, VERSION, datetime.now(UTC).isoformat(timespec="seconds"))
    file.touch(mode=0o600)
    with file.open("wb") as stream:
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(_MANIFEST, msgspec.json.encode(manifest))
            archive.write(database, _DATABASE)
        stream.flush()
        os.fsync(stream.fileno())


def read_archive(file: Path, database: Path) -> None:
    """Writes out its database, and checks that against its checksum."""
    try:
        stream = file.open("rb")
    except OSError as error:
        raise Invalid(f"Can't read {file}: {error.strerror}.") from None
    with stream:
        if stream.read(4) != b"PK\x03\x04":
            raise Invalid(f"{file} isn't a backup. `tumbledown backup` makes one.")
        try:
            with zipfile.ZipFile(stream) as archive:
                _check_manifest(archive, file)
                database.touch(mode=0o600)
                with archive.open(_DATABASE) as source, database.open("wb") as target:
                    shutil.copyfileobj(source, target)
        except Invalid:
            raise
        except (*_DAMAGE, OSError) as error:
            if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
                raise
            raise damaged(file) from None


def damaged(file: Path) -> Invalid:
    return Invalid(f"{file} is damaged or cut off, so nothing was restored.")


def _check_manifest(archive: zipfile.ZipFile, file: Path) -> None:
    if _MANIFEST in archive.namelist():
        with archive.open(_MANIFEST) as source:
            manifest = msgspec.json.decode(source.read(_MANIFEST_BYTES), type=_Manifest)
        if manifest.format == FORMAT:
            if manifest.version != VERSION:
                raise Invalid(
                    f"{file} has backup version {manifest.version}. This Tumbledown reads version {VERSION}."
                )
            return
    raise Invalid(f"{file} isn't a backup. `tumbledown backup` makes one.")
