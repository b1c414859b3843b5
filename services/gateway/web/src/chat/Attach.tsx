import { api, bytesOf, must, useAction } from "../api/client";
import { useLanguage } from "../language";
import { FileButton } from "../ui/files";
import { Problem } from "../ui/Problem";

/** Stores a file for a skill, and gives the Markdown link that a message names it by. */
export function Attach({ onAttached }: { onAttached: (link: string) => void }) {
  const { t, language } = useLanguage();
  const { run, busy, error } = useAction();
  async function attach(file: File) {
    const query = { name: file.name.slice(-200), language };
    const kept = await must(api.POST("/api/files", { params: { query }, ...bytesOf(file) }));
    onAttached(`[${kept.name.replace(/[[\]]/g, "")}](${kept.url})`);
  }
  return (
    <>
      <FileButton
        label={t("Attach", "附件")}
        title={t("A spreadsheet to chart, or a file for a skill", "要绘图的电子表格，或供技能使用的文件")}
        className="plain"
        disabled={busy}
        onFiles={([file]) => file && run(() => attach(file))}
      />
      <Problem error={error} />
    </>
  );
}
