"""Opens, locks, migrates and backs up the server's SQLite file."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from cardhall.text.errors import BadOption
from cardhall.text.phrases import Phrase

APPLICATION_ID = 0x43484C4C  # These bytes spell "CHLL".
_LOCK_WAIT = 0.25  # This is in seconds. It is short because every table waits while one meets a lock.
_LONGEST_JOURNAL = 4000  # With so many pages in the journal, a commit copies what the `Checkpointer` has not.
# On macOS a plain fsync leaves the data in the drive's cache. Elsewhere `fullfsync` changes nothing.
_DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"

# The schema's version is the number of these that have run. Add to the end; never edit one that is released.
MIGRATIONS = (
    f"""
    PRAGMA application_id = {APPLICATION_ID};
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        setup TEXT NOT NULL,     -- JSON: see Setup
        standing TEXT NOT NULL,  -- JSON: the scores and the turn, kept so that listing games replays none
        updated REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE shuffles (
        table_id TEXT NOT NULL REFERENCES tables,
        round INTEGER NOT NULL,
        secret BLOB NOT NULL,
        salts TEXT NOT NULL,     -- JSON: [[seat, hex], ...]
        PRIMARY KEY (table_id, round)
    ) WITHOUT ROWID;
    CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE players (
        key_hash TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        created REAL NOT NULL
    ) WITHOUT ROWID;
    -- This repeats what the setups say, so that a player's tables can be found.
    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables,
        seat INTEGER NOT NULL,
        key_hash TEXT NOT NULL,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_of_a_player ON seats (key_hash);
    """,
    """
    -- The moves that the stand-in made in a bot's place.
    CREATE TABLE stand_in_moves (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
    """
    -- A player's finished games, and the rated ones that they gave up. A result outlives its table.
    CREATE TABLE results (
        key_hash TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        ended REAL NOT NULL,
        table_id TEXT NOT NULL,
        game TEXT NOT NULL,
        seat INTEGER NOT NULL,
        won INTEGER NOT NULL,
        gave_up INTEGER NOT NULL DEFAULT 0,
        rating INTEGER,          -- after the game, if it was rated
        change INTEGER,
        accuracy REAL,           -- once the game has been reviewed
        measured INTEGER NOT NULL DEFAULT 0,  -- whether the game has been added to `figures`
        PRIMARY KEY (key_hash, ended, table_id)
    ) WITHOUT ROWID;
    CREATE UNIQUE INDEX one_result_a_game ON results (table_id, key_hash);
    INSERT OR IGNORE INTO results (key_hash, ended, table_id, game, seat, won)
        SELECT key_hash, updated, table_id, json_extract(setup, '$.game'), seat,
            EXISTS (SELECT 1 FROM json_each(standing, '$.winners') WHERE value = seat)
        FROM seats JOIN players USING (key_hash) JOIN tables ON tables.id = table_id
        WHERE json_valid(setup) AND json_valid(standing) AND json_extract(standing, '$.over');
    CREATE TABLE ratings (
        key_hash TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        game TEXT NOT NULL,
        mean REAL NOT NULL,
        deviation REAL NOT NULL,
        games INTEGER NOT NULL,
        PRIMARY KEY (key_hash, game)
    ) WITHOUT ROWID;
    -- The sums of each game's own metrics.
    CREATE TABLE figures (
        key_hash TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        total INTEGER NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (key_hash, game, name)
    ) WITHOUT ROWID;
    -- The rated seats of games in progress.
    CREATE TABLE stakes (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        missed INTEGER NOT NULL DEFAULT 0,  -- how many of its moves the stand-in has made
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
    -- The names that the host has removed, as they are compared.
    CREATE TABLE removed_names (
        folded TEXT PRIMARY KEY,
        pending TEXT             -- JSON: the players and tables from which the server has still to take it
    ) WITHOUT ROWID;

    -- Today's deals.
    CREATE TABLE daily_secret (id INTEGER PRIMARY KEY CHECK (id = 1), secret BLOB NOT NULL);
    CREATE TABLE daily_days (day TEXT PRIMARY KEY, ends REAL NOT NULL) WITHOUT ROWID;
    CREATE TABLE daily_deals (
        day TEXT NOT NULL REFERENCES daily_days,
        game TEXT NOT NULL,
        options TEXT NOT NULL,   -- JSON
        expert_moves TEXT,       -- JSON
        PRIMARY KEY (day, game)
    );
    -- An entry outlives its table.
    CREATE TABLE daily_entries (
        key_hash TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        day TEXT NOT NULL,
        game TEXT NOT NULL,
        table_id TEXT NOT NULL UNIQUE,
        state TEXT NOT NULL DEFAULT 'playing',
        score INTEGER,
        lead REAL,
        finished REAL,
        PRIMARY KEY (key_hash, day, game)
    ) WITHOUT ROWID;
    CREATE INDEX daily_ranking ON daily_entries (day, game, state, lead DESC, finished);
    -- How many are ranked with each lead, so that a place is found without counting the entries.
    CREATE TABLE daily_leads (
        day TEXT NOT NULL,
        game TEXT NOT NULL,
        lead REAL NOT NULL,
        players INTEGER NOT NULL,
        PRIMARY KEY (day, game, lead)
    ) WITHOUT ROWID;
    CREATE TRIGGER entry_ranked AFTER UPDATE OF state ON daily_entries WHEN new.state = 'ranked' BEGIN
        INSERT INTO daily_leads VALUES (new.day, new.game, new.lead, 1)
            ON CONFLICT (day, game, lead) DO UPDATE SET players = players + 1;
    END;
    CREATE TRIGGER entry_deleted AFTER DELETE ON daily_entries WHEN old.state = 'ranked' BEGIN
        UPDATE daily_leads SET players = players - 1 WHERE (day, game, lead) = (old.day, old.game, old.lead);
    END;

    -- The lobby.
    CREATE TABLE lobby (table_id TEXT PRIMARY KEY) WITHOUT ROWID;
    """,
)


def usual_path() -> Path:
    return platformdirs.user_data_path("cardhall", appauthor=False) / "tables.sqlite"


def connect(path: Path) -> tuple[sqlite3.Connection, sqlite3.Connection]:
    """Open and migrate the database.

    Return it with a second connection, whose lock keeps other servers out until it is closed.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # The file is private because it holds the secrets of rounds in progress.
        lock = _lock(path)
        db = sqlite3.connect(path, timeout=_LOCK_WAIT, check_same_thread=False)
        _migrate(db, path)
    except (OSError, sqlite3.Error) as error:
        message = Phrase("Cannot open the database {path}: {cause}. Give another with --db.", path=path, cause=error)
        raise BadOption("bad-database", message) from error
    return db, lock


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    version = _version(db, path)
    # Only the first pages are read, so that start-up takes no longer as games pile up. A backup checks them all.
    for table in ("tables", "shuffles", "moves") if version else ():
        db.execute(f"SELECT * FROM {table} LIMIT 1").fetchall()
    db.executescript(f"{_DURABLE} PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON;")
    db.execute(f"PRAGMA wal_autocheckpoint = {_LONGEST_JOURNAL}")
    for done, script in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(f"BEGIN; {script} PRAGMA user_version = {done}; COMMIT;")


def connect_again(path: Path) -> sqlite3.Connection:
    """Open another connection to a database that `connect` has opened."""
    db = sqlite3.connect(path, timeout=_LOCK_WAIT, check_same_thread=False)
    db.executescript(f"{_DURABLE} PRAGMA schema_version;")
    return db


def connect_beside_server(path: Path) -> sqlite3.Connection:
    """Open a database for a command's small change, whether or not a server is using it."""
    db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)
    if _version(db, path) < len(MIGRATIONS):
        raise BadOption("older-database", f"{path} is from an older cardhall: serve it once, and try again.")
    return db


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, check_same_thread=False)


def back_up(path: Path, copy: Path) -> int:
    """Copy a database, which may be in use, to a new file. Return how many tables it holds."""
    try:
        try:
            return _back_up(path, path, copy)
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
                raise
        # Even to read, SQLite makes files beside a database. Where it cannot, no server is writing, so a plain copy
        # is sound. `immutable` would skip the moves that a crash left in the journal.
        with TemporaryDirectory(dir=copy.parent) as folder:
            source = shutil.copyfile(path, Path(folder, "source"))
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path.resolve()}-wal", f"{source}-wal")
            return _back_up(source, path, copy)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadOption("bad-database", f"Cannot copy {path} to {copy}: {cause}. Check both paths.") from error


def _back_up(source: Path, name: Path, copy: Path) -> int:
    with closing(read_only(source)) as db:
        _version(db, name)
        return write_copy(db, copy)


def write_copy(db: sqlite3.Connection, copy: Path) -> int:
    """Write a checked copy that appears whole or not at all. Return how many tables it holds."""
    unfinished = copy.with_name(f"{copy.name}.partial")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600)
        with closing(sqlite3.connect(unfinished)) as target:
            target.executescript(_DURABLE)
            db.backup(target)
            if target.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise sqlite3.DatabaseError("database disk image is malformed")
            target.execute("PRAGMA journal_mode = DELETE")  # The backup is then one file, with no journal.
            count: int = target.execute("SELECT count(*) FROM tables").fetchone()[0]
        unfinished.replace(copy)
    finally:
        with suppress(OSError):
            unfinished.unlink()
    return count


def _lock(path: Path) -> sqlite3.Connection:
    """Lock a file beside the database.

    SQLite takes the lock, because its locks work on every system and end with the process.
    """
    lock = sqlite3.connect(f"{path.resolve()}-server", timeout=0, check_same_thread=False)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        message = Phrase("Another server is using {path}: stop it, or give another with --db.", path=path)
        raise BadOption("database-in-use", message) from None
    return lock


def _version(db: sqlite3.Connection, path: Path) -> int:
    """Return the schema's version. Refuse another program's database, or one from a newer release."""
    version, owner, used = (
        db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("user_version", "application_id", "schema_version")
    )
    if used and owner != APPLICATION_ID:
        message = Phrase("{path} is another program's database: give another with --db.", path=path)
        raise BadOption("bad-database", message)
    if version > len(MIGRATIONS):
        raise BadOption("newer-database", Phrase("{path} is from a newer cardhall: upgrade to open it.", path=path))
    return int(version)
