import { type KeyboardEvent, type SetStateAction, useRef } from "react";
import { useLanguage } from "../language";
import { Attach } from "./Attach";

type Props = {
  draft: string;
  setDraft: (draft: SetStateAction<string>) => void;
  think: boolean;
  setThink: (think: boolean) => void;
  running: boolean;
  onSend: () => void;
  onStop: () => void;
};

const IME_KEY = 229; // Safari ends the composition before the Enter that ended it

export function Composer({ draft, setDraft, think, setThink, running, onSend, onStop }: Props) {
  const { t } = useLanguage();
  const box = useRef<HTMLTextAreaElement>(null);
  const ready = !running && draft.trim() !== "";
  function press(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === IME_KEY) return;
    event.preventDefault();
    if (ready) onSend();
  }
  const thenType = (action: () => void) => () => {
    action();
    box.current?.focus();
  };
  return (
    <div className="composer no-print">
      <textarea
        ref={box}
        aria-label={t("Message", "消息")}
        placeholder={t("Ask a question, or paste an essay", "提个问题，或粘贴一篇作文")}
        rows={2}
        enterKeyHint="send"
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={press}
      />
      <div className="row spread">
        <label className="row quiet">
          <input
            type="checkbox"
            role="switch"
            aria-checked={think}
            checked={think}
            onChange={(event) => setThink(event.target.checked)}
          />
          {t("Deep thinking", "深度思考")}
        </label>
        <div className="row">
          <Attach onAttached={(link) => setDraft((typed) => `${typed} ${link}`.trim())} />
          {running ? (
            <button type="button" onClick={thenType(onStop)}>
              {t("Stop", "停止")}
            </button>
          ) : (
            <button type="button" className="primary" disabled={!ready} onClick={thenType(onSend)}>
              {t("Send", "发送")}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
