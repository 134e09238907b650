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
# By a field's name, format or type.
SAMPLES = {
    "full_name": "octo/widgets",
    "updated_at": "2026-01-02T03:04:05Z",
    "date-time": "2026-01-02T03:04:05Z",
    "string": "text",
    "integer": 1,
    "number": 1,
    "boolean": False,
    "array": [],
}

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

    def barest(self, schema, name=""):
        """Data that fits a schema, with no optional field, and with null wherever it may be."""
        branches = list(self._branches(schema, lambda choices: choices[:1]))
        kinds = next((each["type"] for each in branches if "type" in each), "object")
        if "null" in kinds:
            return None
        if choices := branches[0].get("enum"):
            return choices[0]
        if "object" not in kinds:
            kind = kinds if isinstance(kinds, str) else kinds[0]
            return SAMPLES.get(name) or SAMPLES.get(branches[0].get("format"), SAMPLES[kind])
        fields = {k: v for each in branches[::-1] for k, v in each.get("properties", {}).items()}
        required = {key for each in branches for key in each.get("required", ())}
        return {key: self.barest(fields[key], key) for key in required & fields.keys()}

    def _branches(self, schema, choose=list):
        schema = self.follow(schema)
        yield schema
        for keyword in BRANCHES:
            branches = schema.get(keyword, [])
            for branch in branches if keyword == "allOf" else choose(branches):
                yield from self._branches(branch, choose)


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


def barest_deliveries():
    webhooks = description("webhooks")
    for each in webhooks.document["webhooks"].values():
        event, body = each["post"]["operationId"].split("/")[0], each["post"]["requestBody"]
        if JSON in body["content"]:
            yield event.replace("-", "_"), webhooks.barest(body["content"][JSON]["schema"])
