"""Seeded damage to bytes and to messages."""

from google.protobuf.descriptor import FieldDescriptor

EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 15, 16, 17, 18, 42, 54, 127, 128, 255, 256, 2**31 - 1, -1, -(2**31)]
WIDE_EDGES = [10**6, 10**9, 2**53, 2**63 - 1, -(2**63)]


def damage_bytes(data, rng, start=0):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        if len(data) <= start:
            break
        at, other = rng.randrange(start, len(data)), rng.randrange(start, len(data))
        match rng.randrange(8):
            case 0:
                data[at] = rng.randrange(256)
            case 1 | 2:
                data[at] = rng.randrange(8)
            case 3 | 4:
                data[at] = (data[at] + rng.choice([-1, 1])) % 256
            case 5:
                data[at], data[other] = data[other], data[at]
            case 6:
                del data[at : at + rng.choice([1, 2, 1000])]
            case 7:
                data[at:at] = rng.randbytes(rng.randint(1, 3))
    return bytes(data)


def _scalar(field, old, rng):
    if field.type == FieldDescriptor.TYPE_BOOL:
        return not old
    if field.type == FieldDescriptor.TYPE_BYTES:
        return rng.choice([b"", rng.randbytes(32), rng.randbytes(300), damage_bytes(old or b"", rng)])
    if field.type == FieldDescriptor.TYPE_STRING:
        return rng.choice(
            [
                "classic",
                "shandong",
                "王" * 5000,
                damage_bytes((old or "").encode(), rng).decode(errors="ignore"),
            ]
        )
    return rng.choice(EDGES + WIDE_EDGES if field.type == FieldDescriptor.TYPE_INT64 else EDGES)


def damage_message(message, rng):
    """Change, add, repeat or clear one field, at any depth."""
    present = [field for field, _ in message.ListFields()]
    fields = present if present and rng.random() < 0.75 else list(message.DESCRIPTOR.fields)
    if not fields:
        return
    field = rng.choice(fields)
    value = getattr(message, field.name)
    if rng.random() < 0.1:
        message.ClearField(field.name)
    elif not field.is_repeated:
        if field.message_type:
            value.SetInParent()
            damage_message(value, rng)
        else:
            setattr(message, field.name, _scalar(field, value, rng))
    elif value and rng.random() < 0.15:
        del value[rng.randrange(len(value))]
    elif value and rng.random() < 0.15:
        value.extend([rng.choice(value)] * rng.choice([1, 4, 300]))
    elif field.message_type:
        damage_message(rng.choice(value) if value else value.add(), rng)
    elif value:
        value[rng.randrange(len(value))] = _scalar(field, None, rng)
    else:
        value.append(_scalar(field, None, rng))
