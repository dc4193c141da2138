"""Prints a figure beside its target, which is a ratio within one run, since machines differ."""


def show(name, figure, *, digits=0, at_most=None, at_least=None):
    target = ""
    if at_most is not None:
        target = f"at most {at_most:g}: {'met' if figure <= at_most else 'MISSED'}"
    if at_least is not None:
        target = f"at least {at_least:g}: {'met' if figure >= at_least else 'MISSED'}"
    print(f"  {name:<58}{figure:>10,.{digits}f}   {target}".rstrip(), flush=True)


def compare(name, figure, to, base, *, at_most):
    """Both the figure itself, and its multiple of the `base`."""
    show(f"{name} {figure:,.1f}, times {to}", figure / base, digits=2, at_most=at_most)
