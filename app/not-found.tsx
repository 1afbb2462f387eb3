import type { ReactElement } from "react";
import { Link } from "./_components/link";
import { anyContext } from "./_server/context";

export default async function NotFound(): Promise<ReactElement> {
  const { t } = await anyContext();
  return (
    <div className="grid justify-items-center gap-4 pt-16 text-center">
      <h1 className="title">{t.errors.notFound}</h1>
      <Link href="/" className="button button-main">
        {t.live.search}
      </Link>
    </div>
  );
}
