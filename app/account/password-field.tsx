import type { ReactElement } from "react";
import { MAX_PASSWORD, MIN_PASSWORD } from "@/lib/features/accounts/client";

type Props = { label: string; name?: string; isNew?: boolean };

export function PasswordField({ label, name = "password", isNew }: Props): ReactElement {
  return (
    <label className="label">
      {label}
      <input
        type="password"
        name={name}
        required
        minLength={isNew ? MIN_PASSWORD : undefined}
        maxLength={MAX_PASSWORD}
        autoComplete={isNew ? "new-password" : "current-password"}
        className="field"
      />
    </label>
  );
}
