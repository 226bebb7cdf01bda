import { toFailure, type Failure } from '@shared/errors';
import { Component, type ReactNode } from 'react';
import { Banner } from '../controls/Banner';
import { noteFault } from './faults';
import { reportError } from './notices';

interface Props {
  children: ReactNode;
  /** If given, the error becomes a notice instead of taking the children's place. */
  onError?: () => void;
}

/** Keeps a part that cannot be drawn from blanking the whole window. */
export class ErrorBoundary extends Component<Props, { failure?: Failure }> {
  override state: { failure?: Failure } = {};

  static getDerivedStateFromError(error: unknown): { failure: Failure } {
    return { failure: toFailure(error) };
  }

  override componentDidCatch(error: unknown): void {
    if (!this.props.onError) return noteFault('page', toFailure(error));
    reportError(error);
    this.props.onError();
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? <Banner intent="error" text={failure.detail} /> : this.props.children;
  }
}
