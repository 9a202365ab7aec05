package conformance

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"caipan.example/caipan"
)

func toJSON(t *testing.T, message proto.Message) (value map[string]any) {
	text, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(message)
	check(t, err)
	check(t, json.Unmarshal(text, &value))
	return value
}

func fromJSON(t *testing.T, value any, into proto.Message) {
	text, err := json.Marshal(value)
	check(t, err)
	check(t, protojson.Unmarshal(text, into))
}

// expand replaces the shorthands.
func (r *run) expand(value any) any {
	switch value := value.(type) {
	case map[string]any:
		expanded := map[string]any{}
		for key, item := range value {
			expanded[key] = r.expand(item)
		}
		return expanded
	case []any:
		expanded := []any{}
		for _, item := range value {
			expanded = append(expanded, r.expand(item))
		}
		return expanded
	case string:
		return r.expandText(value)
	}
	return value
}

func (r *run) expandText(text string) any {
	if name, is := strings.CutPrefix(text, "$"); is {
		if r.saved[name] == nil {
			r.t.Fatal("nothing was saved as", text)
		}
		return r.saved[name]
	}
	form, letters, has := strings.Cut(text, ":")
	if !has || form != "ranks" && form != "cards" {
		return text
	}
	ranks, err := caipan.ParseRanks(letters)
	check(r.t, err)
	items := []any{}
	for _, rank := range ranks {
		if form == "cards" {
			items = append(items, map[string]any{"rank": rank.String()})
		} else {
			items = append(items, rank.String())
		}
	}
	return items
}

func pick(value any, path string) any {
	for key := range strings.SplitSeq(path, ".") {
		if index, err := strconv.Atoi(key); err == nil {
			value = value.([]any)[index]
		} else {
			value = value.(map[string]any)[key]
		}
	}
	return value
}

func match(path string, want, got any) error {
	mismatch := func() error { return fmt.Errorf("%s: got %v, want %v", path, got, want) }
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		if !ok {
			return mismatch()
		}
		for key, item := range want {
			if err := match(path+"."+key, item, object[key]); err != nil {
				return err
			}
		}
	case []any:
		list, ok := got.([]any)
		if !ok || len(list) != len(want) {
			return mismatch()
		}
		for i, item := range want {
			if err := match(fmt.Sprint(path, ".", i), item, list[i]); err != nil {
				return err
			}
		}
	default:
		if got != want {
			return mismatch()
		}
	}
	return nil
}

func TestMatchTellsValuesApart(t *testing.T) {
	for _, pair := range []string{
		`[{"a": 0}, {}]`, `[{"a": null}, {"a": 0}]`, `[{}, null]`, `[[], null]`,
		`[[1], [1, 2]]`, `[[1, 2], [2, 1]]`, `["1", 1]`, `[1, [1]]`,
	} {
		var values [2]any
		check(t, json.Unmarshal([]byte(pair), &values))
		if match("value", values[0], values[1]) == nil {
			t.Error("these match:", pair)
		}
	}
}
