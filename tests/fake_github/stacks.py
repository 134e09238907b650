"""GitHub's own stacks of pull requests."""

from tests.fake_github.routing import found, route, stamp


class Stack:
    def __init__(self, repo, pulls):
        """`pulls` run from the bottom to the top."""
        self.repo, self.id, self.created_at = repo, repo.hub.next_id(), repo.hub.now()
        self.number, self.pulls, self.base = 9000 + len(repo.stacks), pulls, pulls[0].base
        repo.stacks[self.number] = self
        for pull in pulls:
            pull.stack = self
        for pull in pulls:
            pull.emit("stacked", pull.author, stack=self.place_of(pull))

    def place_of(self, pull):
        return {
            "id": self.id,
            "number": self.number,
            "size": len(self.pulls),
            "position": self.pulls.index(pull) + 1,
            "base": {"ref": self.base, "sha": self.repo.tip(self.base).sha},
        }

    def json(self):
        return {
            "id": self.id,
            "number": self.number,
            "base": {"ref": self.base},
            "open": any(pull.state == "open" for pull in self.pulls),
            "created_at": stamp(self.created_at),
            "pull_requests": [{"number": pull.number, "state": pull.state} for pull in self.pulls],
        }


@route("GET ~/stacks/{stack_number}", "pull_requests=read")
def get_stack(request, number):
    return found(request.repo.stacks.get(int(number))).json()
