"""The bot's set-up, as an admin gives and reads it."""

from functools import cache
from typing import Annotated, Literal
from zoneinfo import available_timezones

from bandwise_common.messages import Language
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, HttpUrl, StringConstraints

from bandwise_gateway.fields import Label, RequestBody

State = Literal["connecting", "connected", "refused", "unreachable", "not_installed"]
UserId = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200), Field(pattern=r"^\S+$")]
_zones = cache(available_timezones)  # it opens every zone's file, and the set-up is validated each time it is read


def _address(given: str) -> str:
    url = HttpUrl(given)
    if url.username or url.password or url.query or url.fragment:
        raise ValueError("must be a plain address, such as https://example.org")
    return str(url).rstrip("/")


def _encrypted(address: str) -> str:
    if (url := HttpUrl(address)).scheme != "https" and url.host not in ("127.0.0.1", "localhost", "[::1]"):
        raise ValueError("must be https, since the secret is sent to it")
    return address


def _known_zone(name: str) -> str:
    if name not in _zones():
        raise ValueError("must be a time zone's name, such as Asia/Shanghai")
    return name


Address = Annotated[Label, AfterValidator(_address)]


class BotSettings(RequestBody):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    enabled: bool = True
    client_id: Label
    api_url: Annotated[Address, AfterValidator(_encrypted)] = "https://api.dingtalk.com"
    site_url: Address | None = Field(None, description="Where learners open Bandwise, for the links in replies.")
    language: Language = Field("zh", description="Of a report, until the user has written something else to the bot.")
    time_zone: Annotated[Label, AfterValidator(_known_zone)] = "Asia/Shanghai"


class BotChange(BotSettings):
    client_secret: Label | None = Field(None, description="Never shown again. If left out, the stored one stays.")


class BotStatus(BaseModel):
    settings: BotSettings | None = Field(description="`null` until the bot is set up.")
    replicas: list[State] = Field(description="One for each gateway that has taken up these settings.")


class UserLink(RequestBody):
    user_id: UserId = Field(description="The member's UserID in DingTalk's admin console.")


class LinkedUser(BaseModel):
    account: str
    name: str
    user_id: str
