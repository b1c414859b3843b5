import math
from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any, NamedTuple

from bandwise_common.chat.script import HAN
from openmeteo_sdk.WeatherApiResponse import WeatherApiResponse
from pydantic import Field

from bandwise_tools.campus.toolkit import Call, CallInHand, Day, RefusedError, tool

EXAMPLES = [
    "what is the weather in Shanghai tomorrow?",
    "will it rain in London on Saturday?",
    "do I need an umbrella for my exam in Beijing?",
    "how cold is it today and what should I wear?",
    "明天上海天气怎么样？",
    "周六北京会下雨吗？",
    "今天出门要带伞吗？",
]
DAYS_AHEAD = 15
# By the highest WMO code of each kind.
SKIES = {
    1: ("clear", "晴"),
    2: ("partly cloudy", "多云"),
    3: ("overcast", "阴"),
    48: ("fog", "雾"),
    57: ("drizzle", "毛毛雨"),
    67: ("rain", "雨"),
    77: ("snow", "雪"),
    82: ("showers", "阵雨"),
    86: ("snow showers", "阵雪"),
    99: ("thunderstorms", "雷雨"),
}
SLOW_TRAVEL = {45, 48, 56, 57, 65, 66, 67, 71, 73, 75, 77, 82, 85, 86, 95, 96, 99}


class Forecast(NamedTuple):
    """Named as Open-Meteo names them. A value that it lacks is NaN."""

    weather_code: float
    temperature_2m_min: float
    temperature_2m_max: float
    precipitation_probability_max: float
    wind_speed_10m_max: float
    uv_index_max: float


def _advice(day: Forecast) -> Iterator[tuple[str, str]]:
    if day.precipitation_probability_max >= 40 or day.weather_code > 50:
        yield "Take an umbrella.", "请带伞。"
    if day.weather_code in SLOW_TRAVEL or day.wind_speed_10m_max >= 50:
        yield "Travel may be slow, so leave early for a lesson or an exam.", "路上可能耽搁，上课或考试请提早出门。"
    if day.temperature_2m_min <= 5:
        yield "Wear a warm coat.", "请穿厚外套。"
    elif day.temperature_2m_min <= 14:
        yield "Take a jacket.", "请带件外套。"
    if day.temperature_2m_max >= 30:
        yield "Carry water, and study indoors at midday.", "注意补水，中午请在室内学习。"
    if day.uv_index_max >= 6:
        yield "Use sunscreen.", "注意防晒。"


async def _ask(call: CallInHand, url: object, **query: str | float) -> Any:
    if key := call.campus.settings.campus_open_meteo_key:
        query["apikey"] = key.get_secret_value()
    return (await call.campus.http.get(str(url), params=query)).raise_for_status()


async def _place(call: CallInHand, city: str) -> dict[str, Any]:
    if not city:
        raise RefusedError("Which city is the forecast for?", "要查哪个城市的天气？")
    language = "zh" if HAN.search(city) else "en"  # it matches names in this one
    found = await _ask(call, call.campus.settings.campus_geocoding_url, name=city, count=1, language=language)
    if not (places := found.json().get("results")):
        raise RefusedError(f"Open-Meteo knows no place called “{city}”.", f"Open-Meteo 中没有名为“{city}”的地点。")
    return dict(places[0])


async def _forecast(call: CallInHand, place: dict[str, Any], day: date) -> Forecast:
    reply = await _ask(
        call,
        call.campus.settings.campus_forecast_url,
        latitude=place["latitude"],
        longitude=place["longitude"],
        daily=",".join(Forecast._fields),
        start_date=day.isoformat(),
        end_date=day.isoformat(),
        timezone="auto",
        format="flatbuffers",
    )
    daily = WeatherApiResponse.GetRootAs(reply.content, 4).Daily()  # after the message's length
    forecast = Forecast(*(daily.Variables(at).Values(0) for at in range(len(Forecast._fields))))
    if math.isnan(forecast.weather_code + forecast.temperature_2m_min + forecast.temperature_2m_max):
        raise RefusedError("Open-Meteo has no forecast for that day yet.", "Open-Meteo 还没有那天的预报。")
    return forecast


@tool("Weather forecast", "天气预报", EXAMPLES, read_only=True)
async def get_weather(
    call: Call,
    city: Annotated[str, Field(max_length=100, description="Left out, it is the school's city.")] = "",
    day: Annotated[Day | None, Field(description="Up to 15 days ahead. Left out, it is today.")] = None,
) -> str:
    """Gives a day's weather forecast for a city, with advice on what to wear and when to leave."""
    day = day or call.today
    if not -1 <= (day - call.today).days <= DAYS_AHEAD:
        raise RefusedError(f"The forecast covers the next {DAYS_AHEAD} days.", f"只能预报未来 {DAYS_AHEAD} 天的天气。")
    place = await _place(call, city.strip() or call.campus.settings.campus_city)
    forecast = await _forecast(call, place, day)
    facts = [
        call.words(*next(names for highest, names in SKIES.items() if forecast.weather_code <= highest)),
        call.words("{} to {} °C", "{} 至 {} °C").format(*map(round, forecast[1:3])),
    ]
    if not math.isnan(chance := forecast.precipitation_probability_max):
        facts.append(call.words(f"{chance:.0f}% chance of rain or snow", f"降水概率 {chance:.0f}%"))
    advice = [*_advice(forecast)] or [("A good day to study outdoors.", "天气不错，适合到户外学习。")]
    where = ", ".join(filter(None, (place["name"], place.get("country"))))
    return "\n".join(
        [
            f"{where} · {call.day(day)} · {call.words(', ', '，').join(facts)}",
            call.words(" ", "").join(call.words(*each) for each in advice),
            call.words("Weather data by Open-Meteo.com (CC BY 4.0).", "天气数据来自 Open-Meteo.com（CC BY 4.0）。"),
        ]
    )
