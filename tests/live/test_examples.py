def test_each_example_of_the_docs_page_succeeds_when_sent_from_the_top_down(http):
    described = http.ask("/openapi.json")
    tags = [tag["name"] for tag in described["tags"]]
    operations = [
        (method, path, operation)
        for path, methods in described["paths"].items()
        for method, operation in methods.items()
    ]
    exported = None
    for method, path, operation in sorted(operations, key=lambda one: tags.index(*one[2]["tags"])):
        parameters = operation.get("parameters", ())
        request = {
            "params": {one["name"]: one["example"] for one in parameters if "example" in one}
        }
        bodies = operation.get("requestBody", {}).get("content", {})
        if "application/json" in bodies:
            request["json"] = bodies["application/json"]["example"]
        elif bodies:  # The reader picks the file that the example before has downloaded.
            request |= {"content": exported, "headers": {"Content-Type": "application/gzip"}}
        response = http.request(method, path, **request)
        assert response.is_success, (method, path, response.text)
        exported = response.content
        http.morning()
    assert http.ask("/agents") == []
