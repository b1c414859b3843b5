"""The collections, their indexes, and the migrations that bring old documents up to date."""

import asyncio
from collections.abc import Callable, Mapping

from pymongo import IndexModel
from pymongo.errors import PyMongoError

from bandwise_common.settings import Settings, SetupError
from bandwise_common.store import chat, dingtalk, knowledge, learning, toolbox
from bandwise_common.store.connection import SCHEMA_VERSION, Database, Document, connect, is_outage
from bandwise_common.telemetry import log

# Every document here has an `account`. Export, deletion and backup walk this table, so a new collection joins them.
COLLECTIONS: dict[str, list[IndexModel]] = {
    "accounts": [IndexModel("name", unique=True)],
    "credentials": [IndexModel("account"), IndexModel("digest"), IndexModel("expires_at", expireAfterSeconds=0)],
    "batches": [IndexModel("account"), IndexModel([("account", 1), ("created_at", -1)])],
    "assessments": [
        IndexModel([("account", 1), ("created_at", -1), ("_id", -1)]),
        IndexModel([("account", 1), ("updated_at", 1)]),
        IndexModel([("account", 1), ("content_digest", 1)]),
        IndexModel([("status", 1), ("lane", 1), ("account", 1)]),
        IndexModel([("lane", 1), ("check_at", 1)]),
        *(
            IndexModel([("account", 1), (label, 1), ("created_at", -1), ("_id", -1)])
            for label in ("learner", "assignment", "reference", "batch", "test")
        ),
    ],
    "erasures": [IndexModel("due_at")],
    **knowledge.COLLECTIONS,
    **chat.COLLECTIONS,
    **learning.COLLECTIONS,
    **toolbox.COLLECTIONS,
    **dingtalk.COLLECTIONS,
}

# Takes a collection's name and a document of the version that is its key, and gives the document of the next version.
Migration = Callable[[str, Document], Document]
MIGRATIONS: dict[int, Migration] = {}


def refuse_newer(found: int, what: str, current: int = SCHEMA_VERSION) -> None:
    if found > current:
        raise SetupError(
            f"{what} has schema version {found}, from a newer Bandwise; this one reads up to {current}. Upgrade it."
        )


async def migrate(
    database: Database, migrations: Mapping[int, Migration] = MIGRATIONS, current: int = SCHEMA_VERSION
) -> None:
    """Each document is replaced only if it is still as it was read, so replicas may run this together."""
    state = (
        await database.meta.find_one_and_update({"_id": "schema"}, {"$max": {"version": current}}, upsert=True) or {}
    )
    refuse_newer(state.get("version", 0), "The database", current)
    for name, indexes in COLLECTIONS.items():
        for version in range(state.get("migrated", 1), current):
            while old := await database[name].find({"schema_version": version}).to_list(100):
                for document in old:
                    unchanged = {key: document.get(key) for key in ("_id", "schema_version", "revision")}
                    migrated = migrations[version](name, document) | {"schema_version": version + 1}
                    await database[name].replace_one(unchanged, migrated)
        await database[name].create_indexes(indexes or [IndexModel("account")])
    await database.meta.update_one({"_id": "schema"}, {"$max": {"migrated": current}})


async def open_database(settings: Settings) -> Database:
    """Waits for MongoDB, however long it takes, and brings its data up to date."""
    migrating = connect(settings, patient=True)
    while True:
        try:
            await migrate(migrating)
            await (database := connect(settings)).command("ping")
        except PyMongoError as error:
            if not is_outage(error):
                raise SetupError(
                    f"MongoDB refused Bandwise ({type(error).__name__}). Check BANDWISE_MONGO_URL."
                ) from None
            log.warning("waiting for MongoDB")
            await asyncio.sleep(1)
        else:
            migrating.client.close()
            return database
