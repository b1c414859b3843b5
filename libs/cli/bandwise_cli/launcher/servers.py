"""The local nats-server and mongod, each on loopback behind a generated password, and checks of given ones."""

import json

from bandwise_common.settings import Settings, SetupError
from bandwise_common.store.connection import connect
from bandwise_common.store.schema import refuse_newer
from pymongo import MongoClient
from pymongo.errors import ConnectionFailure, OperationFailure, PyMongoError

from bandwise_cli import provision
from bandwise_cli.launcher.child import LOOPBACK, Child, free_port
from bandwise_cli.launcher.folder import DataFolder

USER = "bandwise"


def nats(settings: Settings, folder: DataFolder) -> tuple[Child, str]:
    port, password = free_port(), folder.secret("nats-password")
    configuration = {
        "listen": f"{LOOPBACK}:{port}",
        "jetstream": {"store_dir": str(folder.path / "nats")},
        "authorization": {"user": USER, "password": password},
    }
    file = folder.write("nats.conf", json.dumps(configuration, indent=2, ensure_ascii=False))
    child = Child("nats", [str(provision.nats_server(settings)), "-c", str(file)], folder.path / "logs/nats.log", port)
    return child, f"nats://{USER}:{password}@{LOOPBACK}:{port}"


def mongod(settings: Settings, folder: DataFolder) -> tuple[Child, str]:
    port, password = free_port(), folder.secret("mongodb-password")
    (folder.path / "mongodb").mkdir(exist_ok=True)
    command = [
        *(str(provision.mongod(settings)), "--dbpath", str(folder.path / "mongodb")),
        *("--bind_ip", LOOPBACK, "--port", str(port), "--auth", "--nounixsocket", "--quiet"),
        *("--wiredTigerCacheSizeGB", "0.25"),  # else it grows to half of the machine's memory
        *("--slowms", "2000000000"),  # the log of a slow operation would quote its essay
        *("--setParameter", "diagnosticDataCollectionEnabled=false"),
    ]
    child = Child("mongod", command, folder.path / "logs/mongod.log", port)
    return child, f"mongodb://{USER}:{password}@{LOOPBACK}:{port}/bandwise?authSource=admin"


def mongod_accepts_us(child: Child, url: str, folder: DataFolder) -> bool:
    """A new mongod lets a local client make its first user, and asks for a password from then on."""
    try:
        with MongoClient[dict[str, object]](url, serverSelectionTimeoutMS=300) as client:
            client.admin.command("ping")
    except ConnectionFailure:
        return False
    except OperationFailure:
        try:
            with MongoClient[dict[str, object]](LOOPBACK, child.port) as client:
                client.admin.command("createUser", USER, pwd=folder.secret("mongodb-password"), roles=["root"])
        except OperationFailure:
            raise SetupError(f"MongoDB refuses the password in {folder.path / 'mongodb-password'}.") from None
    return True


async def check_nats(settings: Settings) -> str:
    from bandwise_common.bus import BUS_ERRORS, Bus  # slow to import, and needed only for a given URL

    async with Bus(settings).connected(seconds=3) as bus:
        try:
            await bus.jetstream.account_info()
        except BUS_ERRORS:
            raise SetupError("NATS answers, but JetStream is not enabled.") from None
    return "reachable, with JetStream"


async def check_mongodb(settings: Settings) -> str:
    try:
        schema = await connect(settings).meta.find_one({"_id": "schema"}) or {}
    except PyMongoError as error:
        raise SetupError(f"MongoDB cannot be read ({type(error).__name__}). Check BANDWISE_MONGO_URL.") from None
    refuse_newer(schema.get("version", 0), "The database")
    return "reachable"
