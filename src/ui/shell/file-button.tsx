import { useRef } from 'react';

interface Props {
  label: string;
  accept?: string;
  multiple?: boolean;
  className?: string;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, className = 'outlined', onFiles, ...rest }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button className={className} onClick={() => input.current!.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        {...rest}
        onChange={({ target }) => {
          onFiles([...target.files!]);
          // The same file may be picked again once it has been mended.
          target.value = '';
        }}
      />
    </>
  );
}
