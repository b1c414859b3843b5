import { useState } from "react";
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import type { BandName, Schemas } from "../api/types";
import { useLanguage } from "../language";
import { band, CRITERIA, SHORT_NAMES } from "../names";
import { Choice } from "../ui/forms";

type Point = Schemas["Point"];

function Dot({ cx, cy, payload }: { cx?: number; cy?: number; payload?: Point }) {
  const fill = payload?.timed ? "var(--accent)" : "var(--card)";
  return (
    <circle cx={cx} cy={cy} r={5} stroke="var(--accent)" strokeWidth={2} fill={fill} data-timed={payload?.timed} />
  );
}

export function BandChart({ points, target }: { points: Point[]; target?: number | null }) {
  const { t } = useLanguage();
  const [name, setName] = useState<BandName>("overall");
  const lowest = Math.floor(Math.min(4, ...points.map((point) => point.bands[name] ?? 9)));
  const day = (id: unknown) =>
    new Date(points.find((point) => point.id === id)?.created_at ?? 0).toLocaleDateString(t("en-GB", "zh-CN"), {
      day: "numeric",
      month: "short",
    });
  return (
    <>
      <Choice
        label={t("Band to show", "显示哪项分数")}
        value={name}
        onChange={setName}
        options={(["overall", ...CRITERIA] as BandName[]).map((each) => [each, t(...SHORT_NAMES[each])])}
      />
      <LineChart
        responsive
        className="chart"
        data={points}
        margin={{ top: 12, right: 12 }}
        title={t("Bands over time", "分数走势")}
      >
        <CartesianGrid vertical={false} />
        <XAxis dataKey="id" tickFormatter={day} padding={{ left: 24, right: 24 }} minTickGap={24} />
        <YAxis domain={[lowest, 9]} ticks={Array.from({ length: 10 - lowest }, (_, at) => lowest + at)} width={24} />
        <Tooltip labelFormatter={day} isAnimationActive={false} />
        {target && (
          <ReferenceLine
            y={target}
            stroke="var(--series-1)"
            strokeDasharray="6 4"
            strokeWidth={2}
            label={{ value: t(`Target ${band(target)}`, `目标 ${band(target)}`), position: "insideBottomLeft" }}
          />
        )}
        <Line
          name={t(...SHORT_NAMES[name])}
          dataKey={(point: Point) => point.bands[name]}
          stroke="var(--accent)"
          strokeWidth={2}
          dot={<Dot />}
          isAnimationActive={false}
        />
      </LineChart>
      <p className="quiet">{t("● timed   ○ untimed", "● 限时   ○ 不限时")}</p>
    </>
  );
}
