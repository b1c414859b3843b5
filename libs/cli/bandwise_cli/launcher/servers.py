"""The local nats-server and mongod, each on loopback behind a generated password."""

import json

from bandwise_common.settings import Settings, SetupError
from pymongo import MongoClient
from pymongo.errors import ConnectionFailure, OperationFailure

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
