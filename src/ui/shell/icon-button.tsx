import type { LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes } from 'react';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: LucideIcon;
  label: string;
  /** Unlike `disabled`, this keeps the keyboard's focus when the last step has been taken. */
  isSpent?: boolean;
}

export function IconButton({ icon: Icon, label, isSpent, onClick, ...rest }: Props) {
  return (
    <button
      className="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={isSpent}
      onClick={isSpent ? undefined : onClick}
      {...rest}
    >
      <Icon size={17} aria-hidden />
    </button>
  );
}
