import { Component, type ReactNode } from "react";
import { siteText } from "../text/site";
import { Notice } from "../ui/Notice";

/** Shows a notice in place of a page that has thrown, until the next navigation. */
export class UnlessBroken extends Component<{ children: ReactNode }> {
  override state = { broken: false };

  static getDerivedStateFromError = () => ({ broken: true });

  private readonly recover = () => this.state.broken && this.setState({ broken: false });

  override componentDidMount() {
    addEventListener("popstate", this.recover);
  }

  override componentWillUnmount() {
    removeEventListener("popstate", this.recover);
  }

  override render() {
    if (!this.state.broken) return this.props.children;
    return (
      <Notice title={siteText.crashed} icon="alert" urgent>
        <p>{siteText.crashedReason}</p>
        <button className="button" onClick={() => location.reload()}>
          {siteText.reload}
        </button>
      </Notice>
    );
  }
}
