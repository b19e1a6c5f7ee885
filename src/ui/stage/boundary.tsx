import { Component, type ReactNode } from 'react';

interface Props {
  /** A new value gives the children another try. */
  resetOn: unknown;
  message: string;
  children: ReactNode;
}

/** A picture that throws must not take the console down with it. */
export class Boundary extends Component<Props, { hasFailed: boolean; resetOn?: unknown }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ resetOn }: Props, state: { resetOn?: unknown }) {
    return resetOn === state.resetOn ? null : { hasFailed: false, resetOn };
  }

  override render() {
    const { message, children } = this.props;
    return this.state.hasFailed ? (
      <p className="placeholder" role="alert">
        {message}
      </p>
    ) : (
      children
    );
  }
}
