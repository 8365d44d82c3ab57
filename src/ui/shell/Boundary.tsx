import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { errorText } from '../../browser/notices';
import { Button } from '../kit/Button';
import { EmptyState } from '../kit/EmptyState';

interface BoundaryProps {
  /** Completes "… could not be shown". */
  readonly name: string;
  /** Puts the failure's message in a frame, such as a dialog. */
  readonly frame?: (message: ReactNode) => ReactNode;
  readonly children: ReactNode;
}

interface BoundaryState {
  readonly problem: string | null;
}

/** Keeps the failure of one part of the page from taking the rest down. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { problem: null };

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { problem: errorText(error) };
  }

  override render(): ReactNode {
    const { name, frame, children } = this.props;
    if (this.state.problem === null) return children;

    // Browsers remember a script that failed to load, so only a reload can fetch it again.
    const reload = <Button onClick={() => location.reload()}>Reload the page</Button>;
    const message = (
      <EmptyState icon={TriangleAlert} title={`${name} could not be shown`} action={reload}>
        <span role="alert">{this.state.problem}</span>
      </EmptyState>
    );
    return frame ? frame(message) : message;
  }
}
