"""Remakes hardware/. hardware/README.md says which programs each step needs."""

import argparse
import shutil
import sys

from rollcall_host.builds import ROOT

from . import diagram
from .kit.stages import STAGES
from .pages import files_for, wired_builds

STEPS = ["pages", *STAGES]


def write_pages(build: str) -> None:
    """Redraws only the diagrams that have changed."""
    folder = ROOT / "hardware" / build
    folder.mkdir(exist_ok=True)
    try:
        files = files_for(build)
    except ValueError as error:
        sys.exit(f"hardware/{build}.toml: {error}")
    for name, text in files.items():
        path = folder / name
        path.write_text(text, encoding="utf-8", newline="\n")
        if path.suffix == ".yml" and not diagram.is_drawn(text, path.with_suffix(".svg")):
            if not shutil.which("dot"):
                sys.exit("Drawing a diagram needs Graphviz. Install it, and run this again.")
            path.with_suffix(".svg").write_text(diagram.draw(text), "utf-8", newline="\n")
    print(f"Wrote hardware/{build}/")


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.hardware", description=__doc__)
    parser.add_argument(
        "steps", nargs="*", help=f"any of {', '.join(STEPS)}; all, if none is given"
    )
    parser.add_argument("--overwrite", action="store_true", help="replace files edited by hand")
    arguments = parser.parse_args()
    steps = arguments.steps or STEPS
    for step in set(steps) - set(STEPS):
        parser.error(f"there is no step called {step!r}. Choose from {', '.join(STEPS)}")
    stages = [stage for step, stage in STAGES.items() if step in steps]
    for path in (path for stage in stages for path in stage.edited() if not arguments.overwrite):
        name = path.relative_to(ROOT)
        sys.exit(f"{name} has been edited. Keep a copy of it, then add --overwrite to replace it.")
    if "pages" in steps:
        for build in wired_builds():
            write_pages(build)
    for stage in stages:
        print(f"Making {stage.folder.relative_to(ROOT)}/", flush=True)
        try:
            stage.make()
        except ValueError as error:
            sys.exit(str(error))
        except ModuleNotFoundError as error:
            sys.exit(f"{error.name} is not installed. `make hardware` installs it.")


if __name__ == "__main__":
    main()
