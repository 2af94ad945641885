import type { ComponentProps, ReactNode } from "react";

interface Props extends ComponentProps<"button"> {
  readonly kind?: "plain" | "primary" | "danger" | "quiet";
  readonly compact?: boolean;
}

/** A disabled one keeps the focus, so that someone at a keyboard does not lose their place. */
export function Button({
  kind = "plain",
  compact,
  disabled,
  onClick,
  className = "",
  ...rest
}: Props): ReactNode {
  return (
    <button
      type="button"
      className={`button ${kind} ${compact ? "compact" : ""} ${className}`}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}
