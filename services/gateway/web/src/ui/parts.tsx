import { type ReactNode, useId } from "react";

export function Heading({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="row spread heading">
      <title>{`${title} · Bandwise`}</title>
      <h1>{title}</h1>
      <div className="row no-print">{children}</div>
    </div>
  );
}

export function Card({ title, className = "", children }: { title: string; className?: string; children: ReactNode }) {
  const id = useId();
  return (
    <section className={`card stack ${className}`} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** A table that is wider than a phone scrolls, also from the keyboard. */
export function Table({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take focus
    <section className="scrolls" tabIndex={0} aria-label={label}>
      <table>{children}</table>
    </section>
  );
}
