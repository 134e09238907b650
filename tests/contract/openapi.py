"""What GitHub's OpenAPI descriptions say against a request, an answer or a webhook.

The fake leaves out fields that nobody reads, so its answers need not be complete. But each field
that it does send must be one of GitHub's, of the same type.
"""

import functools

from jsonschema import Draft202012Validator
from jsonschema.validators import extend

from tests.contract.published import load

JSON = "application/json"
BRANCHES = ("allOf", "anyOf", "oneOf")

# Without its required fields, data may fit several branches of a `oneOf`.
PartialValidator = extend(
    Draft202012Validator,
    {"required": lambda *_: (), "oneOf": Draft202012Validator.VALIDATORS["anyOf"]},
)


def _as_json_schema(node):
    """Spell out OpenAPI 3.0's `nullable`, which GitHub means to apply to enums too."""
    if node.get("nullable") is not True:
        return node
    if "type" in node and not node.keys() & {"enum", *BRANCHES}:
        return node | {"type": [node["type"], "null"]}
    return {"anyOf": [node, {"type": "null"}]}


class Description:
    def __init__(self, name):
        self.document = load(f".openapi/{name}.json", object_hook=_as_json_schema)
        self._whole = Draft202012Validator(self.document)
        self._partial = PartialValidator(self.document)

    def follow(self, node):
        if "$ref" not in node:
            return node
        return self.follow(functools.reduce(dict.get, node["$ref"].split("/")[1:], self.document))

    def faults(self, data, schema, partial=False):
        validator = (self._partial if partial else self._whole).evolve(schema=schema)
        wrong = [f"{e.json_path}: {e.message[-200:]}" for e in validator.iter_errors(data)]
        return wrong + [f"{path} is unknown" for path in self._unknown(data, [schema], "$")]

    def _unknown(self, data, schemas, path):
        schemas = [branch for schema in schemas for branch in self._branches(schema)]
        if isinstance(data, list):
            for item in data:
                yield from self._unknown(item, [s["items"] for s in schemas if "items" in s], path)
        elif isinstance(data, dict):
            known = [schema["properties"] for schema in schemas if schema.get("properties")]
            is_open = not known or any(schema.get("additionalProperties") for schema in schemas)
            for key, value in data.items():
                if inner := [properties[key] for properties in known if key in properties]:
                    yield from self._unknown(value, inner, f"{path}.{key}")
                elif not is_open:
                    yield f"{path}.{key}"

    def _branches(self, schema):
        schema = self.follow(schema)
        yield schema
        for keyword in BRANCHES:
            for branch in schema.get(keyword, ()):
                yield from self._branches(branch)


description = functools.cache(Description)


def _operation(request):
    paths = description("rest").document["paths"]
    return paths.get(request.route.template, {}).get(request.method.lower())


def request_faults(request):
    rest, operation = description("rest"), _operation(request)
    if operation is None:
        return ["GitHub has no such operation"]
    parameters = map(rest.follow, operation.get("parameters", ()))
    known = {each["name"]: rest.follow(each["schema"]) for each in parameters}
    faults = [f"?{name} is unknown" for name in request.query if name not in known]
    for name in request.query.keys() & known.keys():
        if request.query[name] not in known[name].get("enum", [request.query[name]]):
            faults.append(f"?{name} cannot be {request.query[name]}")
    body = operation.get("requestBody", {})
    if JSON in body.get("content", ()) and (request.body or body.get("required")):
        faults += rest.faults(request.json, body["content"][JSON]["schema"])
    return faults


def answer_faults(request):
    """Of a successful answer. The description leaves out many of the errors."""
    rest, response = description("rest"), request.response
    described = _operation(request)["responses"].get(str(response.status))
    if described is None:
        return [f"GitHub does not answer {response.status}"]
    if response.data is None or isinstance(response.data, bytes):
        return []
    schema = rest.follow(described)["content"][JSON]["schema"]
    return rest.faults(response.data, schema, partial=True)


def delivery_faults(delivery):
    webhooks = description("webhooks")
    name = "-".join(filter(None, [delivery.event, delivery.action])).replace("_", "-")
    if name not in webhooks.document["webhooks"]:
        return ["GitHub has no such webhook"]
    body = webhooks.document["webhooks"][name]["post"]["requestBody"]
    return webhooks.faults(delivery.payload, body["content"][JSON]["schema"], partial=True)
