import { useState } from "react";
import { Link } from "wouter";
import { api, useData } from "../api/client";
import type { Schemas } from "../api/types";
import { useLanguage } from "../language";
import { Choice, Field } from "../ui/forms";
import { Markdown } from "../ui/Markdown";
import { Waiting } from "../ui/Problem";
import { Card, Heading } from "../ui/parts";
import { lessonPage, useCourse, useWording } from "./courses";

const plain = (reply: string) =>
  reply
    .normalize("NFKC")
    .replaceAll("’", "'")
    .replaceAll(/\s+/g, " ")
    .trim()
    .replace(/(?<=.)[.。]$/, "")
    .toLowerCase();

function Exercise({ exercise }: { exercise: Schemas["Exercise"] }) {
  const { t } = useLanguage();
  const [reply, setReply] = useState<string>();
  const { options, answer, answers, why, why_zh } = exercise;
  const accepted = answer === null ? answers : [answer, ...answers];
  // Options may differ in nothing but a capital or a full stop.
  const isRight = options.length ? reply === answer : accepted.map(plain).includes(plain(reply ?? ""));
  return (
    <li className="stack tight exercise">
      <Markdown text={exercise.question.replaceAll(/_{3,}/g, "\\_\\_\\_")} />
      {options.length ? (
        <Choice
          label={t("Options", "选项")}
          value={reply}
          options={options.map((option) => [option, option])}
          onChange={setReply}
        />
      ) : (
        <form
          className="row bottom"
          onChange={() => setReply(undefined)}
          onSubmit={(event) => {
            event.preventDefault();
            setReply(String(new FormData(event.currentTarget).get("reply")));
          }}
        >
          <Field label={t("Your answer", "你的答案")} name="reply" autoComplete="off" spellCheck={false} required />
          <button type="submit">{t("Check", "核对")}</button>
        </form>
      )}
      <div role="status">
        {reply !== undefined && (
          <p className={isRight ? "notice good" : "notice warn"}>
            <strong>
              {isRight ? t("Right.", "答对了。") : t(`The answer is “${accepted[0]}”.`, `答案是“${accepted[0]}”。`)}
            </strong>{" "}
            {t(why, why_zh || why)}
          </p>
        )}
      </div>
    </li>
  );
}

export function LessonPage({ courseId, lessonId }: { courseId: string; lessonId: string }) {
  const { t } = useLanguage();
  const { title, summary } = useWording();
  const { data: course, error: noCourse } = useCourse(courseId);
  const { data: lesson, error } = useData(["lesson", courseId, lessonId], () =>
    api.GET("/api/courses/{course_id}/lessons/{lesson_id}", {
      params: { path: { course_id: courseId, lesson_id: lessonId } },
    }),
  );
  if (!course || !lesson) return <Waiting error={error ?? noCourse} />;
  const place = course.lessons.findIndex((each) => each.id === lessonId);
  const [previous, next] = [course.lessons[place - 1], course.lessons[place + 1]];
  const needed = course.lessons.filter((each) => lesson.prerequisites.includes(each.id));
  return (
    <article className="stack lesson">
      <Link href={`/courses/${courseId}`} className="no-print">
        {title(course)}
      </Link>
      <Heading title={title(lesson)} />
      {summary(lesson) && <p className="notice">{summary(lesson)}</p>}
      {needed.length > 0 && (
        <p className="row quiet">
          {t("Builds on:", "先修：")}
          {needed.map((each) => (
            <Link key={each.id} href={lessonPage(courseId, each.id)}>
              {title(each)}
            </Link>
          ))}
        </p>
      )}
      <div className="card">
        <Markdown text={lesson.body} />
      </div>
      {lesson.exercises.length > 0 && (
        <Card title={t("Try it", "练一练")}>
          <ol className="passages">
            {lesson.exercises.map((exercise) => (
              <Exercise key={exercise.question + exercise.options.join()} exercise={exercise} />
            ))}
          </ol>
        </Card>
      )}
      <div className="row spread no-print">
        <span>{previous && <Link href={lessonPage(courseId, previous.id)}>← {title(previous)}</Link>}</span>
        {next && <Link href={lessonPage(courseId, next.id)}>{title(next)} →</Link>}
      </div>
    </article>
  );
}
