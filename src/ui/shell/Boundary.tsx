import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { errorText } from '../../browser/notices';
import { reloadPage } from '../../browser/reload';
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

  #reload(): void {
    reloadPage().catch((refusal: unknown) => this.setState({ problem: errorText(refusal) }));
  }

  override render(): ReactNode {
    const { name, frame, children } = this.props;
    if (this.state.problem === null) return children;

    // A browser may remember that a script failed to load, and only a reload gets past that.
    const reload = <Button onClick={() => this.#reload()}>Reload the page</Button>;
    const message = (
      <EmptyState icon={TriangleAlert} title={`${name} could not be shown`} action={reload}>
        <span role="alert">{this.state.problem}</span>
      </EmptyState>
    );
    return frame ? frame(message) : message;
  }
}
